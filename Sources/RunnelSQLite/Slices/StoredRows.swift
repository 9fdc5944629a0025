import Foundation
import RunnelJSON

/// A slice's entries, put in order and joined into the document that a file would hold.
struct StoredRows {
  let envelope: Data

  /// Each row's number, in the rows' order.
  let numbers: [Int64]

  init(_ record: SliceRecord, in connection: Connection) throws {
    var (numbers, links, offsets, text): ([Int64], [Int64], [Int], [UInt8]) = ([], [], [0], [])
    let entries: Statement = try record.entries(in: connection)
    while try entries.step() {
      let number: Int64 = entries.integer(at: 0)
      guard number > numbers.last ?? 0 else { throw FileFault.corrupt }
      numbers.append(number)
      links.append(entries.integer(at: 1))
      let start: Int = text.count
      entries.appendBytes(at: 2, to: &text)
      // Each must be one whole value, or joining them could hide rows or give one another's number.
      let shape: JSONShape = JSONShape(of: text[start...], depthLimit: Schema.rowDepthLimit)
      if shape.isTooDeep { throw SliceFault.rowTooDeep }
      if shape.isMalformed || shape.isCutShort { throw SliceFault.brokenRow }
      text.append(UInt8(ascii: ","))
      offsets.append(text.count)
    }
    guard numbers.count == record.count else { throw SliceFault.brokenOrder }
    let runs: [Range<Int>] = try Self.runs(numbers: numbers, links: links)

    var envelope: Data = Data(#"{"format":1,"optionals":[],"version":\#(record.version),"value":["#.utf8)
    envelope.reserveCapacity(envelope.count + text.count + 2)
    for run in runs { envelope.append(contentsOf: text[offsets[run.lowerBound]..<offsets[run.upperBound]]) }
    if !runs.isEmpty { envelope.removeLast() }
    envelope.append(contentsOf: "]}".utf8)

    self.envelope = envelope
    self.numbers = runs.flatMap { numbers[$0] }
  }

  /// Follows the links, and returns the entries' indices in the rows' order, as stretches that were already in order.
  private static func runs(numbers: [Int64], links: [Int64]) throws -> [Range<Int>] {
    // The start of each stretch, by the number of the row that comes before it.
    var starts: [Int64: Int] = [:]
    func continues(_ index: Int) -> Bool { index > 0 && links[index] == numbers[index - 1] }
    for index in links.indices where !continues(index) { starts[links[index]] = index }

    var (runs, previous, count): ([Range<Int>], Int64, Int) = ([], 0, 0)
    while let start = starts.removeValue(forKey: previous) {
      var end: Int = start + 1
      while end < links.count, continues(end) { end += 1 }
      runs.append(start..<end)
      previous = numbers[end - 1]
      count += end - start
    }
    guard count == numbers.count else { throw SliceFault.brokenOrder }
    return runs
  }
}
