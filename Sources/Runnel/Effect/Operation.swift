/// An effect with its types erased: what the engine reads.
///
/// It is one word, so that `.none` costs nothing to return. Actions and signals in it have the types of the feature that made it. `child` marks where that changes.
@usableFromInline
package enum Operation: Sendable {
  indirect case send(@Sendable (SendContext) -> any Sendable)
  indirect case signal(any Sendable)
  case run(Job)
  indirect case cancel(AnyID)
  case merge([Operation])
  case sequence([Operation])

  /// `action` went through a link, and the child answered with `operation`.
  indirect case child(ChildAddress, action: any Sendable, operation: Operation?)

  /// A link's `replace` put a new instance here.
  indirect case replace(ChildAddress)
}

/// The asynchronous work of a `.run` effect, and its rules.
@usableFromInline
package final class Job: Sendable {
  typealias Work = @Sendable (Attempt) async throws -> Void

  let id: AnyID?
  let policy: EffectPolicy
  let timeout: Duration?
  let retry: Retry?
  let recover: (@Sendable (any Error) -> any Sendable)?
  let work: Work

  init(
    id: AnyID?, policy: EffectPolicy, timeout: Duration?, retry: Retry?,
    recover: (@Sendable (any Error) -> any Sendable)?,
    work: @escaping Work
  ) {
    self.id = id
    self.policy = policy
    self.timeout = timeout
    self.retry = retry
    self.recover = recover
    self.work = work
  }
}

/// One instance beneath a link.
@usableFromInline
package struct ChildAddress: Sendable {
  let link: any ChildLink

  /// The row's id, under a link to rows.
  let key: AnyID?

  /// What tells this instance from others that have been or will be in the same place.
  let identity: AnyID?

  @usableFromInline package init(link: any ChildLink, key: AnyID?, identity: AnyID?) {
    self.link = link
    self.key = key
    self.identity = identity
  }
}

/// A signal that is not the feature's own: it asks the nearest route above to remove the screen that sent it.
package struct CloseRequest: Sendable, CustomStringConvertible {
  package init() {}

  package var description: String { "to close" }
}
