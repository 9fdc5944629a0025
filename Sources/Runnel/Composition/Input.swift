/// A part of a parent's state that the engine keeps copied into a field of a child.
@usableFromInline
protocol Input: Sendable {
  func isStale(parent: UnsafeRawPointer, child: UnsafeRawPointer) -> Bool

  /// Reads the value now, and returns code that writes it, since the child lies inside the parent.
  func copier(from parent: UnsafeRawPointer) -> Writer

  /// A selection of the original, so that rows need not be visited while it stays the same.
  func makeSelection() -> Selection
}

struct TypedInput<Parent, Child, Value: Equatable>: Input {
  // Unsafe only in name: a key path is immutable, and one into `Sendable` state captures nothing mutable.
  nonisolated(unsafe) let source: KeyPath<Parent, Value>
  nonisolated(unsafe) let target: WritableKeyPath<Child, Value>

  func isStale(parent: UnsafeRawPointer, child: UnsafeRawPointer) -> Bool {
    withUnsafePointer(to: parent.as(Parent.self).pointee[keyPath: source]) { original in
      withUnsafePointer(to: child.as(Child.self).pointee[keyPath: target]) { copy in
        !Platform.haveSameBits(original, copy, count: MemoryLayout<Value>.size)
          && original.pointee != copy.pointee
      }
    }
  }

  func copier(from parent: UnsafeRawPointer) -> Writer {
    let value: Value = parent.as(Parent.self).pointee[keyPath: source]
    return { $0.as(Child.self).pointee[keyPath: target] = value }
  }

  func makeSelection() -> Selection {
    Selection(source)
  }
}
