// The engine is not generic. It passes state and actions as raw pointers, and only closures made from a typed
// feature or link look behind them. Each such closure is stored beside the place that it was made for, so it
// only ever meets its own type. A pointer is valid for the call that it is passed to, and is never kept.

/// Code that reads a value in place.
@usableFromInline package typealias Reader = (UnsafeRawPointer) -> Void

/// Code that changes a value in place.
@usableFromInline package typealias Writer = (UnsafeMutableRawPointer) -> Void

extension UnsafeRawPointer {
  @inlinable package func `as`<Value>(_ type: Value.Type) -> UnsafePointer<Value> {
    assumingMemoryBound(to: Value.self)
  }
}

extension UnsafeMutableRawPointer {
  @inlinable package func `as`<Value>(_ type: Value.Type) -> UnsafeMutablePointer<Value> {
    assumingMemoryBound(to: Value.self)
  }
}

/// Runs `body` on a temporary value, unless `make` gives none.
///
/// A large value is kept on the heap, and `make` has returned before `body` starts, so that nested calls do not
/// pile copies of state on the stack.
@inlinable
package func withTemporary<Value, Result>(
  _ make: () -> Value?,
  _ body: (UnsafeMutablePointer<Value>) -> Result
) -> Result? {
  withUnsafeTemporaryAllocation(of: Value.self, capacity: 1) { buffer in
    guard let value = buffer.baseAddress, initialize(value, from: make) else { return nil }
    defer { value.deinitialize(count: 1) }
    return body(value)
  }
}

@inlinable @inline(never)
func initialize<Value>(_ pointer: UnsafeMutablePointer<Value>, from make: () -> Value?) -> Bool {
  guard let value = make() else { return false }
  pointer.initialize(to: value)
  return true
}

/// Whether an optional has a value. A function of its own, so that a debug build's copy is off the stack again
/// before the caller goes deeper.
@inlinable
package func isPresent<Value>(_ value: inout Value?) -> Bool {
  value != nil
}

/// Edits the payload of an enum case as the only owner of its buffers, or returns `nil` for another case.
///
/// `whole` is uninitialised while `body` runs. That is sound because it is held `inout`, so nothing else can
/// read it, and because `body` cannot throw past the line that fills it again.
@inlinable
package func modifyPayload<Whole, Payload, Result>(
  of whole: inout Whole,
  at path: KeyPath<Whole, Payload?>,
  embed: (Payload) -> Whole,
  _ body: (inout Payload) -> Result
) -> Result? {
  withUnsafeMutablePointer(to: &whole) { whole in
    withTemporary({ whole.pointee[keyPath: path] }) { (payload: UnsafeMutablePointer<Payload>) in
      whole.deinitialize(count: 1)
      defer { _ = initialize(whole) { embed(payload.pointee) } }
      return body(&payload.pointee)
    }
  }
}

/// Calls `body` with the value where it lies. Generic code would otherwise copy the value first; it cannot here, since it is
/// not told that it may.
@inline(never)
package func withBorrowed<Value: ~Copyable, Result>(
  _ value: UnsafePointer<Value>, _ body: (borrowing Value) -> Result
)
  -> Result
{
  body(value.pointee)
}
