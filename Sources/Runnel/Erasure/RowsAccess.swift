/// What the engine needs from a `Rows` value of one element type.
///
/// It is made in inlinable code, so that the closures are specialised for the app's type.
@usableFromInline
package struct RowsAccess {
  /// The ids that differ between two versions of the rows.
  @usableFromInline
  package struct Change {
    let removed: [AnyID]
    let inserted: [AnyID]
    let updated: [AnyID]
    let changesOrder: Bool

    @usableFromInline init(removed: [AnyID], inserted: [AnyID], updated: [AnyID], changesOrder: Bool) {
      self.removed = removed
      self.inserted = inserted
      self.updated = updated
      self.changesOrder = changesOrder
    }
  }

  /// Holds a snapshot, at first empty. Each call says what changed since the last, or `nil` for nothing.
  @usableFromInline package typealias Tracker = (_ rows: UnsafeRawPointer) -> Change?

  package let read: (_ rows: UnsafeRawPointer, AnyID, Reader) -> Void
  let modify: (_ rows: UnsafeMutableRawPointer, AnyID, Writer) -> Void
  let keys: (_ rows: UnsafeRawPointer) -> [AnyID]
  let makeTracker: () -> Tracker

  @usableFromInline
  init(
    read: @escaping (UnsafeRawPointer, AnyID, Reader) -> Void,
    modify: @escaping (UnsafeMutableRawPointer, AnyID, Writer) -> Void,
    keys: @escaping (UnsafeRawPointer) -> [AnyID],
    makeTracker: @escaping () -> Tracker
  ) {
    self.read = read
    self.modify = modify
    self.keys = keys
    self.makeTracker = makeTracker
  }

  /// Access to a part of each row.
  package func appending(_ part: Place) -> RowsAccess {
    RowsAccess(
      read: { rows, key, body in read(rows, key) { part.read($0, body) } },
      modify: { rows, key, body in modify(rows, key) { part.modify($0, body) } },
      keys: keys, makeTracker: makeTracker)
  }

  @inlinable
  package static func of<Element: Identifiable>(_ type: Element.Type) -> RowsAccess {
    RowsAccess(
      read: { rows, key, body in rows.as(Rows<Element>.self).pointee.withRow(id: key.value()) { body($0) } },
      modify: { rows, key, body in
        rows.as(Rows<Element>.self).pointee.modifyRow(id: key.value()) { row in
          withUnsafeMutablePointer(to: &row) { body($0) }
        }
      },
      keys: { rows in rows.as(Rows<Element>.self).pointee.ids.map { AnyID($0) } },
      makeTracker: {
        var old: Rows<Element> = Rows()
        return { pointer in
          let new: Rows<Element> = pointer.as(Rows<Element>.self).pointee
          if new.isIdentical(to: old) { return nil }
          let difference: Rows<Element>.Difference = new.difference(from: old)
          old = new
          return Change(
            removed: difference.removed.map { AnyID($0) },
            inserted: difference.inserted.map { AnyID($0) },
            updated: difference.updated.map { AnyID($0) },
            changesOrder: difference.changesOrder)
        }
      })
  }
}
