import Foundation
import PokedexServices

/// Serves a folder on loopback as the live service would, in pages, and misbehaves on request.
actor FakePokeAPI {
  typealias Reply = LoopbackServer.Reply

  private(set) var requests: [String] = []
  private let folder: URL
  private let entries: [Any]
  private let largestPage: Int
  private var server: LoopbackServer?
  private var scripted: [Reply] = []
  private var isHolding = false
  private var held: [CheckedContinuation<Void, Never>] = []
  private let arrivals = AsyncStream.makeStream(of: Void.self)

  init(serving folder: URL, largestPage: Int = .max) async throws {
    let index = try Data(contentsOf: folder.appending(path: "pokemon/index.json"))
    entries = (try JSONSerialization.jsonObject(with: index) as? [String: Any])?["results"] as? [Any] ?? []
    self.folder = folder
    self.largestPage = largestPage
    server = try LoopbackServer { [weak self] in await self?.respond(to: $0) ?? Reply(status: 503) }
  }

  var base: String { "http://127.0.0.1:\(server?.port ?? 0)/api/v2" }

  func catalog(timeout: TimeInterval = 600) -> WebCatalog {
    WebCatalog(baseURL: URL(string: base)!, timeout: timeout)
  }

  /// Gives this reply to the next request, whatever it asks for.
  func answerNext(with reply: Reply) { scripted.append(reply) }

  /// Keeps replies back until `release`.
  func hold() { isHolding = true }

  func release() {
    isHolding = false
    while let request = held.popLast() { request.resume() }
  }

  func waitForRequest() async {
    for await _ in arrivals.stream { return }
  }

  private func respond(to target: String) async -> Reply {
    requests.append(target)
    arrivals.continuation.yield()
    if isHolding { await withCheckedContinuation { held.append($0) } }
    if !scripted.isEmpty { return scripted.removeFirst() }

    guard let url = URLComponents(string: target) else { return Reply(status: 400) }
    if url.path == "/api/v2/pokemon/" { return page(url.queryItems ?? []) }
    guard let id = url.path.wholeMatch(of: #//api/v2/pokemon/(\d+)//#)?.1,
      let body = try? Data(contentsOf: folder.appending(path: "pokemon/\(id)/index.json"))
    else { return Reply(status: 404, body: Data("Not Found".utf8)) }
    return Reply(body: body)
  }

  private func page(_ query: [URLQueryItem]) -> Reply {
    func number(_ name: String) -> Int? { query.first { $0.name == name }?.value.flatMap { Int($0) } }
    let offset = number("offset") ?? 0
    let limit = min(number("limit") ?? 20, largestPage)
    let next = "\(base)/pokemon/?offset=\(offset + limit)&limit=\(limit)"
    let page: [String: Any] = [
      "count": entries.count,
      "next": offset + limit < entries.count ? next : NSNull(),
      "results": Array(entries.dropFirst(offset).prefix(limit)),
    ]
    return Reply(body: try! JSONSerialization.data(withJSONObject: page))
  }
}
