/// Which entry holds each row. Ids are never stored, so it does not matter how, or whether, they encode.
///
/// It looks ids up in a snapshot of the rows, which has an index already, so loading builds no second one.
struct Numbering<Row: Identifiable> {
  private var base: Rows<Row>

  /// The number of each row of `base`, in its order.
  private var numbers: [Int64]
  private var added: [Row.ID: Int64] = [:]
  private(set) var highest: Int64

  /// How many rows have been written since `base`.
  var changeCount: Int = 0

  /// - Parameter floor: What new numbers are above, even if there are no rows.
  init(_ rows: Rows<Row>, numbers: [Int64], floor: Int64) {
    base = rows
    self.numbers = numbers
    highest = max(floor, numbers.max() ?? floor)
  }

  /// The number of the row with this id. One that has none is given the next.
  mutating func number(of id: Row.ID) -> Int64 {
    if let position = base.index(id: id) { return numbers[position] }
    if let number = added[id] { return number }
    highest += 1
    added[id] = highest
    return highest
  }

  /// Notes that `rows` were committed. Once there have been as many changes as rows, it starts again from
  /// those, so that rows that are long gone are not kept in memory.
  mutating func advance(to rows: Rows<Row>) {
    guard changeCount > rows.count else { return }
    let current: [Int64] = rows.ids.map { number(of: $0) }
    self = Numbering(rows, numbers: current, floor: highest)
  }
}
