/// A reducer with its types hidden. All instances of a feature under one link share one.
protocol ErasedFeature: AnyObject {
  /// The feature's name, for messages.
  var name: String { get }

  /// The feature's `children`.
  var links: [Wiring] { get }

  func start(_ state: UnsafeRawPointer) -> Operation?
  func showsSpinner(for action: any Sendable) -> Bool
  func box(action: UnsafeRawPointer) -> any Sendable
  func unbox(action: any Sendable, _ body: Reader)
  func box(state: UnsafeRawPointer) -> any Sendable
  func assign(state: any Sendable, to target: UnsafeMutableRawPointer)
  func makeCell() -> Cell
}

final class FeatureBox<Feature: Reducer>: ErasedFeature {
  private let feature: Feature

  // Lazy, because a feature may be its own descendant.
  private(set) lazy var links: [Wiring] = Feature.children.map(\.wiring)

  init(_ feature: Feature) {
    self.feature = feature
  }

  var name: String { qualifiedName(of: Feature.self) }

  func start(_ state: UnsafeRawPointer) -> Operation? {
    feature.start(state.as(Feature.State.self).pointee).operation
  }

  func showsSpinner(for action: any Sendable) -> Bool {
    feature.showsSpinner(for: action as! Feature.Action)
  }

  func box(action: UnsafeRawPointer) -> any Sendable {
    action.as(Feature.Action.self).pointee
  }

  func unbox(action: any Sendable, _ body: Reader) {
    withUnsafePointer(to: action as! Feature.Action) { body($0) }
  }

  func box(state: UnsafeRawPointer) -> any Sendable {
    state.as(Feature.State.self).pointee
  }

  func assign(state: any Sendable, to target: UnsafeMutableRawPointer) {
    target.as(Feature.State.self).pointee = state as! Feature.State
  }

  func makeCell() -> Cell {
    .make(for: Feature.State.self)
  }
}
