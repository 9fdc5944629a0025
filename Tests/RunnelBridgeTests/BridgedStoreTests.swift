import Foundation
import RunnelBridge
import RunnelDependencies
import Testing

struct BridgedStoreTests {
  let events = Locked<[BridgeEvent]>([])
  let store: BridgedStore

  init() async throws {
    store = try note.open { [events] event in events.withLock { $0.append(event) } }
    try await store.catchUp()
    _ = try store.state()
    events.withLock { $0 = [] }
  }

  @Test func `sends keep their order, and an unread state is announced once`() async throws {
    for number in 0..<200 { try store.send(#"{"append":{"_0":"\#(number)"}}"#) }
    #expect(try await store.current().text == (0..<200).map(String.init).joined())
    #expect(events.withLock { $0 } == [.stateChanged])
  }

  @Test func `a presenter takes intents and gives view state`() async throws {
    let store = try ExportedFeature("note", Note(), state: Note.State(), presenter: NotePresenter()).open {
      _ in
    }
    try await store.send(#""a\u0000😀""#).finish()
    #expect(try store.state().text == #"["A\u0000😀"]"#)
  }

  @Test func `loading and failures are told`() async throws {
    await #expect(throws: BridgeError("Broken")) { try await store.send(#"{"fail":{}}"#).finish() }
    try await store.catchUp()
    let told = events.withLock { $0 }
    #expect(told.contains(.failed(CaughtError(BridgeError("Broken")))))
    #expect(
      told.filter { if case .loadingChanged = $0 { true } else { false } } == [
        .loadingChanged(true), .loadingChanged(false),
      ])
  }

  @Test func `past the limit the oldest signals are dropped, with one failure`() async throws {
    for number in 0..<1_002 { try store.send(#"{"announce":{"_0":\#(number)}}"#) }
    try await store.catchUp()
    for number in 2..<1_002 { #expect(try store.takeSignal()?.text == "\(number)") }
    #expect(try store.takeSignal() == nil)
    #expect(events.withLock { $0 }.count { if case .failed = $0 { true } else { false } } == 1)
  }

  @Test func `a reset keeps its place among sends, and drops waiting signals`() async throws {
    try store.send(#"{"append":{"_0":"a"}}"#)
    try store.send(#"{"announce":{"_0":1}}"#)
    try store.reset()
    try store.send(#"{"append":{"_0":"b"}}"#)
    #expect(try await store.current().text == "b")
    #expect(try store.takeSignal() == nil)
  }

  @Test(arguments: [
    ("{", "The action is not valid JSON."),
    (#"{"wait":{}}"#.map { "\($0)\0" }.joined(), "The action is not valid JSON."),  // UTF-16
    (#"{"erase":{}}"#, "The action cannot be read: the value is not a valid Note.Action."),
    (#"{"divide":{}}"#, #"The action cannot be read: "divide.by" is missing."#),
    (String(repeating: "[", count: 129), "The action is nested more than 128 levels deep."),
  ])
  func `a bad action is refused with its cause`(json: String, message: String) {
    #expect(throws: BridgeError(message)) { try store.send(json) }
  }

  @Test func `a state that JSON cannot hold is an error that names the field`() async throws {
    try await store.send(#"{"divide":{"by":0}}"#).finish()
    #expect(#expect(throws: BridgeError.self) { try store.state() }?.description.contains("ratio") == true)
  }

  @Test func `closing ends effects and refuses later calls`() async throws {
    let waiting = try store.send(#"{"wait":{}}"#)
    store.close()
    store.close()
    try await waiting.finish()
    #expect(throws: BridgeError.closed) { try store.send(#"{"wait":{}}"#) }
    await #expect(throws: BridgeError.closed) { try await store.save() }
  }
}
