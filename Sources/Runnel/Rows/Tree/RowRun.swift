/// Rows that follow one another in both of two versions.
struct RowRun {
  var oldStart: Int
  var newStart: Int
  var count: Int

  /// The runs, in new order, that hold the fewest rows whose moving explains the new order.
  ///
  /// They are those outside the heaviest subsequence whose old positions increase.
  ///
  /// - Complexity: O(*k* log *k*) for *k* runs.
  static func displaced(among unordered: [RowRun]) -> [RowRun] {
    var runs: [RowRun] = []
    for run in unordered.sorted(by: { $0.newStart < $1.newStart }) { runs.add(run) }
    if runs.indices.dropFirst().allSatisfy({ runs[$0 - 1].oldStart < runs[$0].oldStart }) { return [] }

    // A Fenwick tree over new order, filled in old order: the heaviest chain that ends in each prefix.
    typealias Chain = (weight: Int, last: Int?)
    var chains: [Chain] = Array(repeating: (0, nil), count: runs.count + 1)
    func heaviestChain(before index: Int) -> Chain {
      var best: Chain = (0, nil)
      var cell: Int = index
      while cell > 0 {
        if chains[cell].weight > best.weight { best = chains[cell] }
        cell &= cell - 1
      }
      return best
    }

    var previous: [Int?] = Array(repeating: nil, count: runs.count)
    for index in runs.indices.sorted(by: { runs[$0].oldStart < runs[$1].oldStart }) {
      let before: Chain = heaviestChain(before: index)
      let weight: Int = before.weight + runs[index].count
      previous[index] = before.last
      var cell: Int = index + 1
      while cell < chains.count {
        if weight > chains[cell].weight { chains[cell] = (weight, index) }
        cell += cell & -cell
      }
    }

    var stays: [Bool] = Array(repeating: false, count: runs.count)
    var next: Int? = heaviestChain(before: runs.count).last
    while let index: Int = next {
      stays[index] = true
      next = previous[index]
    }
    return runs.indices.compactMap { stays[$0] ? nil : runs[$0] }
  }
}

extension [RowRun] {
  /// Appends a run, or lengthens the last one if this continues it.
  mutating func add(_ run: RowRun) {
    if let last, last.oldStart + last.count == run.oldStart, last.newStart + last.count == run.newStart {
      self[count - 1].count += run.count
    } else {
      append(run)
    }
  }
}
