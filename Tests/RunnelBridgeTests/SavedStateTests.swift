import Foundation
import RunnelBridge
import Testing

struct SavedStateTests {
  @Test func `the first format is restored, and a reset goes to the exported state`() async throws {
    let saved = #"{"feature":"note","format":1,"state":{"pin":"","ratio":2,"text":"a"},"version":1}"#
    let store = try note.open(restoring: Data(saved.utf8)) { _ in }
    let state = try await store.current()
    #expect((state.text, state.ratio, state.pin) == ("a", 2, ""))
    try store.reset()
    #expect(try await store.current().text == "")
  }

  @Test func `the sample of format 1 opens whole, and is what is saved today`() async throws {
    let sample =
      #"{"feature":"note","format":1,"state":{"pin":"<secret>","ratio":0.5,"text":"é/"},"version":3}"#
    let exported = ExportedFeature("note", Note(), state: Note.State(), version: 3)
    let store = try exported.open(restoring: Data(sample.utf8)) { _ in }
    let state = try await store.current()
    #expect((state.text, state.ratio, state.pin) == ("é/", 0.5, String.redacted))
    #expect(try await store.save().text == sample)
  }

  @Test func `a number that JSON cannot hold is neither shown nor saved`() async throws {
    struct Price: Reducer {
      func reduce(_ price: inout Decimal, _ action: Int) -> Effect<Self> { .none }
    }
    let store = try ExportedFeature("price", Price(), state: .nan).open { _ in }
    let cause = "cannot be encoded: JSON has no form for a value, such as Decimal.nan."
    #expect(throws: BridgeError("The state \(cause)")) { try store.state() }
    await #expect(throws: BridgeError("The saved state \(cause)")) { try await store.save() }
  }

  @Test func `a save has what was sent before it, but no secret, even if the app forgets nothing`()
    async throws
  {
    let store = try ExportedFeature("note", Note(), state: Note.State()).open { _ in }
    try store.send(#"{"unlock":{"_0":"4711"}}"#)
    try store.send(#"{"append":{"_0":"a"}}"#)
    let saved = try await store.save()
    #expect(!saved.text.contains("4711"))
    #expect(try await store.current().pin == "4711")
    try store.rehydrate(saved)
    let state = try await store.current()
    #expect((state.text, state.pin) == ("a", String.redacted))
  }

  @Test(arguments: [
    (#"{"format":2}"#, "has format 2, and this library reads 1."),
    (#"{"format":1,"feature":"list","version":1}"#, "is not that of “note”."),
    (#"{"format":1,"feature":"note","version":2}"#, "has version 2, and “note” is at version 1."),
    (#"{"format":1,"feature":"note","version":1,"state":{}}"#, #"cannot be read: "state.text" is missing."#),
  ])
  func `another kind of saved state is refused`(saved: String, cause: String) {
    #expect(throws: BridgeError("The saved state \(cause)")) {
      try note.open(restoring: Data(saved.utf8)) { _ in }
    }
  }
}
