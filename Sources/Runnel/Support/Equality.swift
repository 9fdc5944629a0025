/// The `==` of `Value`, if it turns out at run time to have one.
package func equality<Value>(of type: Value.Type) -> ((UnsafeRawPointer, UnsafeRawPointer) -> Bool)? {
  func open<Known: Equatable>(_: Known.Type) -> (UnsafeRawPointer, UnsafeRawPointer) -> Bool {
    { one, other in
      withBorrowed(one.as(Known.self)) { one in withBorrowed(other.as(Known.self)) { one == $0 } }
    }
  }
  guard let known = type as? any Equatable.Type else { return nil }
  return open(known)
}

extension Equatable {
  /// Whether `other` has this type and is equal.
  func isEqual(toAny other: Any) -> Bool {
    self == other as? Self
  }
}

/// Whether the values have an `==`, and it says that they are equal.
package func areKnownEqual<Value>(_ one: Value, _ other: Value) -> Bool {
  guard let isEqual = equality(of: Value.self) else { return false }
  return withUnsafePointer(to: one) { one in withUnsafePointer(to: other) { isEqual(one, $0) } }
}
