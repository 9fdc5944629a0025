/// One part of a state, with the value that it last had. Holding that value is what makes a change visible, and
/// also what makes the next in-place edit of an array copy it, so only leaves of the tree have one.
@usableFromInline
package final class Selection {
  /// Works out the value from a state and hands it to the selection's `adopt`.
  private typealias Compute = Revocable<(state: UnsafeRawPointer, selection: Selection), Bool>

  /// The value as of the last refresh.
  let value: Cell

  private let offset: Int
  private let size: Int32
  @exclusivity(unchecked) private var isPrimed: Bool = false
  private let compute: Compute?

  /// A stored property's bytes as they stood in the state. The copy in `value` may differ from them in padding,
  /// unless it is plain data, which is copied byte for byte: then this is that copy.
  private let bits: UnsafeMutableRawPointer?

  /// Selects a property. A stored one is compared where it lies.
  package convenience init<State, Value>(_ path: KeyPath<State, Value>) {
    if let offset = MemoryLayout<State>.offset(of: path) {
      self.init(of: Value.self, offset: offset, compute: nil)
    } else {
      self.init { (state: State) in state[keyPath: path] }
    }
  }

  /// Selects whatever `select` returns. It runs again on each step that reaches its instance.
  package convenience init<State, Value>(_ select: @escaping (State) -> Value) {
    let compute: Compute = Compute { state, selection in
      withUnsafePointer(to: select(state.as(State.self).pointee)) {
        !selection.value.hasSameBits(as: $0) && selection.adopt($0)
      }
    }
    self.init(of: Value.self, offset: 0, compute: compute)
  }

  private init<Value>(of type: Value.Type, offset: Int, compute: Compute?) {
    // These have one pattern of bits for each value, so different bits are a different value.
    value = type == Int.self || type == Bool.self ? .make(for: type) : .makeComparing(for: type)
    self.offset = offset
    size = Int32(value.size)
    self.compute = compute
    bits =
      compute != nil ? nil : _isPOD(type) ? value.address : .allocate(byteCount: value.size, alignment: 1)
  }

  deinit {
    if bits != value.address { bits?.deallocate() }
  }

  /// Takes the value from `state`, and says whether it changed. The first value counts as a change.
  @inline(__always)
  func refresh(from state: UnsafeRawPointer) -> Bool {
    guard let bits else { return recompute(from: state) }
    if isPrimed && Platform.haveSameBits(state + offset, bits, count: Int(size)) { return false }
    return adoptField(at: state + offset, bits: bits)
  }

  /// Frees what a selecting function captured. Safe on any thread.
  func revoke() {
    compute?.revoke()
  }

  private func recompute(from state: UnsafeRawPointer) -> Bool {
    compute?((state, self)) ?? false
  }

  private func adoptField(at field: UnsafeRawPointer, bits: UnsafeMutableRawPointer) -> Bool {
    if bits != value.address { bits.copyMemory(from: field, byteCount: Int(size)) }
    return adopt(field)
  }

  private func adopt(_ new: UnsafeRawPointer) -> Bool {
    let isChanged: Bool = !isPrimed || !value.isKnownEqual(to: new)
    // Kept even when equal, so that the next comparison is of bits again and the old buffers can go.
    value.set(new)
    isPrimed = true
    return isChanged
  }
}
