/// An id of any type: of an effect, a row or an instance. Ids of different types are never equal.
///
/// It is one word, and keeps its hash, where `AnyHashable` would cast and hash again at every look-up. Unchecked because it is
/// made only from the ids in `Sendable` state and actions, and never changes.
@usableFromInline
package struct AnyID: Hashable, @unchecked Sendable {
  @usableFromInline
  class Base {
    @usableFromInline let hash: Int

    @inlinable init(hash: Int) {
      self.hash = hash
    }

    @inlinable deinit {}

    var value: Any { () }

    /// Compares with a box of the same class.
    @usableFromInline func isEqual(to other: Base) -> Bool { false }
  }

  @usableFromInline
  final class Box<ID: Hashable>: Base {
    @usableFromInline let id: ID

    @inlinable init(_ id: ID) {
      self.id = id
      super.init(hash: id.hashValue)
    }

    @inlinable deinit {}

    override var value: Any { id }

    // The cast is sound because `==` compares the boxes' classes first.
    @inlinable override func isEqual(to other: Base) -> Bool {
      id == unsafeDowncast(other, to: Box.self).id
    }
  }

  @usableFromInline let box: Base

  @inlinable package init(_ id: some Hashable) {
    box = Box(id)
  }

  /// The id, for a message.
  package var base: Any { box.value }

  /// The id as the type that it was made from.
  @inlinable package func value<ID: Hashable>(as type: ID.Type = ID.self) -> ID {
    (box as! Box<ID>).id
  }

  @usableFromInline package static func == (left: AnyID, right: AnyID) -> Bool {
    let (one, other): (Base, Base) = (left.box, right.box)
    return one === other
      || (one.hash == other.hash && type(of: one) == type(of: other) && one.isEqual(to: other))
  }

  @usableFromInline package func hash(into hasher: inout Hasher) {
    hasher.combine(box.hash)
  }
}
