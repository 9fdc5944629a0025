/// The positions below `count`, in the order that `isBefore` gives them. Ties keep theirs.
///
/// The module's sorts share this one, since each specialisation of `sorted` adds much to the time to build it.
@inline(never) @usableFromInline
func sortedPositions(count: Int, by isBefore: (Int, Int) throws -> Bool) rethrows -> [Int] {
  try (0..<count).sorted(by: isBefore)
}

extension Array {
  @inlinable func ordered(by isBefore: (Element, Element) -> Bool) -> [Element] {
    sortedPositions(count: count) { isBefore(self[$0], self[$1]) }.map { self[$0] }
  }
}
