import Runnel

/// The far end of every request in one of the explorer's histories.
///
/// ```swift
/// scenario.dependencies.catalog.search = { query in
///   try await server.reply(to: "search \(query)")
///   return names.filter { $0.hasPrefix(query) }
/// }
/// ```
///
/// Code before the call happens when the request is made, and code after it when the answer comes. Between the two,
/// anything else may happen. Give requests names that tell them apart and are the same in every run: the history
/// shows them, and a replay finds them by name.
public final class FakeServer: Sendable {
  final class Request: Sendable {
    let name: String
    let error: (any Error)?
    let waiter: Waiter<Void> = Waiter()

    init(name: String, error: (any Error)?) {
      self.name = name
      self.error = error
    }
  }

  private let requests: Locked<[Request]> = Locked([])
  private let queue: RunQueue

  init(queue: RunQueue) {
    self.queue = queue
  }

  /// The unanswered requests, oldest first.
  var pending: [Request] { requests.withLock { $0 } }

  /// The oldest unanswered request of this name, after `skipping` others.
  func pending(_ name: String, skipping: Int) -> Request? {
    var toSkip: Int = skipping
    for request in pending where request.name == name {
      if toSkip <= 0 { return request }
      toSkip -= 1
    }
    return nil
  }

  /// Waits until the explorer answers the request or makes it fail.
  ///
  /// - Throws: `error` for an injected failure, or `CancellationError` if the task is cancelled first.
  public func reply(to request: String, failingWith error: any Error = InjectedFailure()) async throws {
    let request: Request = add(request, error: error)
    try await request.waiter.value(onCancel: { remove(request) })
  }

  /// Waits until the explorer answers the request. It never fails, and goes on waiting if the task is cancelled, as a
  /// write that is already on its way does.
  public func delay(_ request: String) async {
    try? await add(request, error: nil).waiter.value()
  }

  func answer(_ request: Request, failing: Bool) {
    remove(request)
    request.waiter.resume(with: (failing ? request.error : nil).map { .failure($0) } ?? .success(()))
  }

  private func add(_ name: String, error: (any Error)?) -> Request {
    queue.noteThread()
    let request: Request = Request(name: name, error: error)
    requests.withLock { $0.append(request) }
    return request
  }

  private func remove(_ request: Request) {
    requests.withLock { $0.removeAll { $0 === request } }
  }
}

/// What a request throws when the explorer makes it fail, unless the fake names another error.
public struct InjectedFailure: Error, Hashable {
  /// Makes the error.
  public init() {}
}
