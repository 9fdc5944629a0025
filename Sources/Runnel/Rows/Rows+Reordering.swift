extension Rows {
  /// Moves the row with this id, if there is one, so that it ends up at `position`.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  public mutating func move(id: Element.ID, to position: Int) {
    guard let source: Int = index(id: id), source != position else { return }
    checkPosition(position)
    let slot: RowSlot = removeSlot(at: source)
    uniqueTree().insert(slot, at: position)
  }

  /// Moves the rows at these positions, keeping their order, to just before the row that is now at
  /// `destination`, or to the end if that is `count`. These are the arguments of SwiftUI's `onMove`.
  ///
  /// - Complexity: O(*k* log *n*) for *k* positions.
  @inlinable
  public mutating func move(fromOffsets offsets: some Sequence<Int>, toOffset destination: Int) {
    checkPosition(destination, allowingEnd: true)
    let positions: [Int] = checkedPositions(offsets)
    let start: Int = destination - positions.count { $0 < destination }
    var lastFirst: [RowSlot] = []
    for position in positions.reversed() { lastFirst.append(removeSlot(at: position)) }
    for slot in lastFirst { uniqueTree().insert(slot, at: start) }
  }

  /// Sorts the rows. Those that tie keep their order, and none counts as updated in a difference.
  /// If the comparison throws, the order stays as it was.
  ///
  /// - Complexity: O(*n* log *n*). Rows that are already in order go on sharing their storage.
  @inlinable
  public mutating func sort(by areInIncreasingOrder: (Element, Element) throws -> Bool) rethrows {
    guard let slots: ContiguousArray<RowSlot> = tree?.slots else { return }
    let rows: [Element] = slots.map { Box.row(in: $0.box) }
    let order: [Int] = try rows.indices.sorted { try areInIncreasingOrder(rows[$0], rows[$1]) }
    if !order.elementsEqual(rows.indices) { rebuild(from: ContiguousArray(order.lazy.map { slots[$0] })) }
  }

  /// Reverses the order. No row counts as updated in a difference.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public mutating func reverse() {
    guard var slots: ContiguousArray<RowSlot> = tree?.slots else { return }
    slots.reverse()
    rebuild(from: slots)
  }
}
