/// What every kind of link holds besides its child. Apps never make or read one.
///
/// A link is made anew for each action that passes through it, so this is kept to what the compiler can fold away.
public struct LinkOptions: Sendable {
  /// A closure and not the key path, so that a link which only reduces never makes the object. In generic code, that takes
  /// microseconds. Unsafe only in name: it is a `Sendable` closure, or one that holds only a key path, which is immutable.
  @usableFromInline nonisolated(unsafe) let makePath: () -> AnyKeyPath

  /// `nil` for a link to which nothing was added.
  @usableFromInline var box: Box?

  @inlinable package init(path: @escaping () -> AnyKeyPath) {
    makePath = path
    box = nil
  }

  package var additions: Additions {
    get { box?.additions ?? Additions() }
    set { box = Box(newValue) }
  }

  /// What a link's methods have added to it.
  package struct Additions: Sendable {
    var inputs: [any Input] = []
    var signalMaps: [@Sendable (_ signal: any Sendable, _ key: AnyID?) -> Operation?] = []
    var overrides: [@Sendable (inout Dependencies) -> Void] = []

    /// The child's `[Middleware]`, if it has any.
    var middleware: (any Sendable)?

    /// For a route's link: the parent's effect that removes the instance with this key and identity.
    package var close: (@Sendable (_ key: AnyID?, _ identity: AnyID?) -> Operation?)?
  }

  @usableFromInline
  final class Box: Sendable {
    let additions: Additions

    init(_ additions: Additions) {
      self.additions = additions
    }

    @usableFromInline func middleware<Feature>(of feature: Feature.Type) -> [Middleware<Feature>]? {
      additions.middleware.map { $0 as! [Middleware<Feature>] }
    }
  }
}
