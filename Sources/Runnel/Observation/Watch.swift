/// The one way to follow state: a selection, and a closure to call when it changes. It can be paused.
///
/// Unchecked for the reason given on ``Subscriber``.
package final class Watch: Subscriber, @unchecked Sendable {
  /// Cannot be copied, so it is called where it lies. A retain would be a quarter of the cost of an action.
  private struct Callback: ~Copyable {
    let reader: Reader

    @inline(never) borrowing func call(_ value: UnsafeRawPointer) {
      reader(value)
    }
  }

  /// The selection has changed, and the callback has not heard yet.
  @exclusivity(unchecked) private var isOwed: Bool = false

  // A `Revocable` written out, since a list may have a watch for every row.
  private let revocation: Revocation = Revocation()
  @exclusivity(unchecked) private var callback: Callback?

  private let selection: Selection

  /// `Value` must be the type that `selection` selects.
  package convenience init<Value>(_ selection: Selection, _ body: @escaping (Value) -> Void) {
    self.init(selection, reader: { body($0.as(Value.self).pointee) })
  }

  /// `reader` is given the selected value where it lies.
  init(_ selection: Selection, reader: @escaping Reader) {
    self.selection = selection
    callback = Callback(reader: reader)
  }

  override var isSilenced: Bool { revocation.isRevoked }

  override func silence() {
    if revocation.revoke() { callback = nil }
    selection.revoke()
  }

  override func attach(to node: Node) {
    node.watches.append(self)
    node.countWatchers(1)
  }

  override func resume(at node: Node) {
    node.read { _ = refresh(from: $0) }
    notify()
  }

  /// Looks at the state, and says whether `notify()` is newly needed.
  @inline(__always)
  func refresh(from state: UnsafeRawPointer) -> Bool {
    guard isActive, selection.refresh(from: state), !isOwed else { return false }
    isOwed = true
    return true
  }

  func notify() {
    guard isOwed, isActive else { return }
    isOwed = false
    guard revocation.enter() else { return }
    callback?.call(selection.value.address)
    if revocation.leave() { callback = nil }
  }
}
