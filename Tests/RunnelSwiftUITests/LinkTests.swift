#if canImport(SwiftUI)
  import SwiftUI
  import Testing

  private enum Place: Equatable {
    case note(Int)

    static let links = DeepLinks<Place>(
      scheme: "desk",
      patterns: [LinkPattern("note/{id}", to: Place.note) { if case .note(let id) = $0 { id } else { nil } }])
  }

  /// Keeps whatever it is sent.
  private struct Log<Action: Sendable>: Reducer {
    func reduce(_ state: inout [Action], _ action: Action) -> Effect<Self> {
      state.append(action)
      return .none
    }
  }

  @MainActor struct LinkTests {
    private let store = Store(Log<Result<Place, DeepLinkError>>(), state: [])

    func open(_ link: String, in view: some View) throws {
      let openURL = try #require(ViewHost { view }.frame.openURL)
      openURL(try #require(URL(string: link)))
    }

    @Test func `a link's text is sent with its escapes`() throws {
      let store = Store(Log<String>(), state: [])
      try open("desk://find?q=a%20b", in: EmptyView().onOpenLink(store) { $0 })
      #expect(store.state == ["desk://find?q=a%20b"])
    }

    @Test func `a parsed link sends its destination`() throws {
      try open("desk://note/7", in: EmptyView().onOpenLink(store, Place.links) { $0 })
      #expect(try store.state.map { try $0.get() } == [.note(7)])
    }

    @Test(arguments: ["desk://note/seven", "desk://nowhere", "other://note/7"])
    func `a link with no destination sends the parser's reason`(link: String) throws {
      try open(link, in: EmptyView().onOpenLink(store, Place.links) { $0 })
      let result = try #require(store.state.first)
      let sent = try #require(throws: DeepLinkError.self) { try result.get() }
      let reason = try #require(throws: DeepLinkError.self) { try Place.links.destination(for: link) }
      #expect("\(sent)" == "\(reason)" && store.state.count == 1)
    }
  }
#endif
