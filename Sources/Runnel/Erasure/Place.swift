/// How to reach a part of a value without copying it. Where the part is absent, the closure is not called.
@usableFromInline
package struct Place {
  package let read: (_ whole: UnsafeRawPointer, Reader) -> Void
  let modify: (_ whole: UnsafeMutableRawPointer, Writer) -> Void

  /// A property. A stored one is reached by its offset; a computed one has to be copied.
  package static func property<Whole, Part>(_ path: WritableKeyPath<Whole, Part>) -> Place {
    if let offset = MemoryLayout<Whole>.offset(of: path) {
      return Place(
        read: { whole, body in body(whole + offset) }, modify: { whole, body in body(whole + offset) })
    }
    return Place(
      read: { whole, body in
        withTemporary({ .some(whole.as(Whole.self).pointee[keyPath: path]) }) { body($0) }
      },
      modify: { whole, body in
        withUnsafeMutablePointer(to: &whole.as(Whole.self).pointee[keyPath: path]) { body($0) }
      })
  }

  /// The value in an optional, which Swift lays out at the optional's own address.
  package static func wrapped<Part>(_ type: Part.Type) -> Place {
    func holdsValue(_ optional: UnsafeRawPointer) -> Bool {
      optional.as(Part?.self).pointee != nil
    }
    return Place(
      read: { optional, body in if holdsValue(optional) { body(optional) } },
      modify: { optional, body in if holdsValue(optional) { body(optional) } })
  }

  /// The payload of one case of an enum.
  package static func payload<Whole, Part>(_ path: KeyPath<Whole, Part?>, embed: @escaping (Part) -> Whole)
    -> Place
  {
    Place(
      read: { whole, body in
        withTemporary({ whole.as(Whole.self).pointee[keyPath: path] }) { (part: UnsafeMutablePointer<Part>) in
          body(part)
        }
      },
      modify: { whole, body in
        modifyPayload(of: &whole.as(Whole.self).pointee, at: path, embed: embed) {
          part in
          withUnsafeMutablePointer(to: &part) { body($0) }
        }
      })
  }

  /// A part of this part.
  package func appending(_ inner: Place) -> Place {
    Place(
      read: { whole, body in read(whole) { inner.read($0, body) } },
      modify: { whole, body in modify(whole) { inner.modify($0, body) } })
  }
}
