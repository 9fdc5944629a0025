/// Room on the heap for one value, at an address that never changes. It starts empty.
///
/// The value lies in the buffer's own allocation, whose elements have the strictest alignment that Swift knows. Letting the
/// address out of the buffer's closure is sound because a buffer never moves.
package class Cell: ManagedBuffer<Cell.Header, SIMD2<UInt64>> {
  package struct Header {
    let size: Int

    /// Whether the type holds no references, so that copying its bytes copies it.
    let isPlainData: Bool
    var isFull: Bool = false
  }

  static func make<Value>(for type: Value.Type) -> Cell {
    Typed<Value>.make()
  }

  static func make<Value>(holding value: Value) -> Cell {
    let cell: Cell = make(for: Value.self)
    withUnsafePointer(to: value) { cell.set($0) }
    return cell
  }

  /// A cell that uses the type's `==`, if it turns out at run time to have one.
  static func makeComparing<Value>(for type: Value.Type) -> Cell {
    func open<Known: Equatable>(_: Known.Type) -> Cell { Comparing<Known>.make() }
    guard let known = type as? any Equatable.Type else { return make(for: type) }
    return open(known)
  }

  package final var address: UnsafeMutableRawPointer {
    withUnsafeMutablePointerToElements { UnsafeMutableRawPointer($0) }
  }

  final var size: Int { fields.pointee.size }
  final var isFull: Bool { fields.pointee.isFull }

  /// The header, without the run-time check of exclusivity that `header` makes.
  private var fields: UnsafeMutablePointer<Header> { withUnsafeMutablePointerToHeader { $0 } }

  /// The value held here. `Value` must be its type.
  package final func value<Value>(as type: Value.Type = Value.self) -> Value {
    defer { withExtendedLifetime(self) {} }
    return address.as(Value.self).pointee
  }

  /// Stores a copy of the value at `source`, which has this cell's type.
  @inline(__always)
  final func set(_ source: UnsafeRawPointer) {
    if fields.pointee.isPlainData {
      Platform.copyBits(to: address, from: source, count: size)
    } else if isFull {
      assign(address, from: source)
    } else {
      initialize(from: source)
    }
    fields.pointee.isFull = true
  }

  /// Assigns the value held here to `target`, which has this cell's type.
  final func assign(to target: UnsafeMutableRawPointer) {
    assign(target, from: address)
  }

  /// Whether the value at `other` is surely the one held here. Different bits prove nothing: they may be padding.
  final func hasSameBits(as other: UnsafeRawPointer) -> Bool {
    isFull && Platform.haveSameBits(address, other, count: size)
  }

  final func clear() {
    guard isFull else { return }
    fields.pointee.isFull = false
    deinitialize()
  }

  // What takes knowing the type. Every cell is of a subclass that overrides these.

  /// The value held here, for reflection.
  package var boxed: Any { () }

  /// Whether this is a comparing cell, and `==` says that its value and the one at `other` are equal.
  func isKnownEqual(to other: UnsafeRawPointer) -> Bool { false }

  fileprivate func initialize(from source: UnsafeRawPointer) {}
  fileprivate func assign(_ target: UnsafeMutableRawPointer, from source: UnsafeRawPointer) {}
  fileprivate func deinitialize() {}
}

private class Typed<Value>: Cell {
  static func make() -> Cell {
    let size: Int = MemoryLayout<Value>.size
    let buffer: ManagedBuffer<Header, SIMD2<UInt64>> = create(minimumCapacity: (size + 15) / 16) { _ in
      Header(size: size, isPlainData: _isPOD(Value.self))
    }
    // Sound because `create` makes an object of the class that it is called on.
    return unsafeDowncast(buffer, to: Cell.self)
  }

  deinit {
    clear()
  }

  override var boxed: Any { address.as(Value.self).pointee }

  override func initialize(from source: UnsafeRawPointer) {
    address.as(Value.self).initialize(from: source.as(Value.self), count: 1)
  }

  override func assign(_ target: UnsafeMutableRawPointer, from source: UnsafeRawPointer) {
    target.as(Value.self).pointee = source.as(Value.self).pointee
  }

  override func deinitialize() {
    address.as(Value.self).deinitialize(count: 1)
  }
}

private final class Comparing<Value: Equatable>: Typed<Value> {
  override func isKnownEqual(to other: UnsafeRawPointer) -> Bool {
    address.as(Value.self).pointee == other.as(Value.self).pointee
  }
}
