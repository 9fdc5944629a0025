import Foundation
import RunnelDevTools
import RunnelTesting
import Testing

@MainActor struct RecordingFormatTests {
  private let header = #"{"type":"recording","format":1,"step":0,"time":0,"state":"0"}"#

  @Test func `the sample of format 1 opens whole and replays`() throws {
    let url = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appending(
      path: "../Samples/recording-1.jsonl")
    let lines = try outline(Data(contentsOf: url))
    #expect(lines.count == 28 && lines.last == "note 12 The end.")
    #expect(
      try Recording(contentsOf: url).replay(Chat())
        == .init(
          count: 2, password: .redacted, token: String.redacted, rooms: Rows([2, 1, 4].map { .init(id: $0) }))
    )
    // Replay still compares the recorded changes.
    let mismatch = #expect(throws: ReplayMismatch.self) {
      try Recording(contentsOf: url).replay(Chat(step: 2))
    }
    #expect(mismatch?.step == 8)
  }

  @Test(arguments: [
    "\"\u{1}\"", #""\x""#, #""\u12""#, "01", "-", "1.", "1e", "1-2", "1.5.5", "[1,]", #"{"a":1,}"#,
  ])
  func `what a browser would refuse is refused, even in a member that is not read`(value: String) {
    let error = #expect(throws: RecordingError.self) {
      try Recording(data: Data("\(header)\n{\"type\":\"new\",\"unread\":\(value)}\n".utf8))
    }
    #expect(error?.description.hasPrefix("Line 2: This is not JSON") == true)
  }

  @Test func `bytes that are not UTF-8 are refused, even in a member that is not read`() {
    let data = Data("\(header)\n{\"type\":\"new\",\"unread\":\"".utf8) + [0xFF] + Data("\"}\n".utf8)
    let error = #expect(throws: RecordingError.self) { try Recording(data: data) }
    #expect(error?.description == "Line 2: This is not UTF-8.")
  }

  @Test func `every form that JSON allows is taken`() throws {
    let values =
      #"[0, -0, 10, -1.50e+07, 2E-1, 0e0, true, false, null, {}, [], "\"\\\/\b\f\n\r\t\u00eF é,]"]"#
    let text = "\(header)\r\n\n\t{ \"type\" : \"new\", \"unread\": \(values) }"
    #expect(try outline(Data(text.utf8)) == ["recording 0", "new"])
  }

  @Test func `a line in UTF-16, or a format that never was, is refused`() throws {
    let wide = try #require(header.data(using: .utf16LittleEndian))
    for data in [wide, Data(header.replacing(#""format":1"#, with: #""format":0"#).utf8)] {
      #expect(throws: RecordingError.self) { try Recording(data: data) }
    }
  }

  @Test func `a number that JSON cannot hold costs its replay data, and not the recording`() throws {
    struct Price: Reducer {
      func reduce(_ price: inout Decimal, _ divisor: Decimal) -> Effect<Self> { .none }
    }
    let store = Store(Price(), state: 1)
    let recorder = store.record()
    store.send(.nan)
    let recording = try Recording(data: recorder.export())
    let error = #expect(throws: RecordingError.self) { try recording.replay(Price()) }
    #expect(error?.description.hasPrefix("Line 2: It was recorded without data") == true)
  }
}
