#if canImport(SwiftUI)
  extension Store {
    /// A working store for a preview, whose dependencies are the keys' preview values and whose random numbers repeat.
    ///
    /// The closure sets dependencies for this preview, such as a service that fails or never answers.
    public static func preview(
      _ feature: Feature, state: Feature.State, dependencies change: (inout Dependencies) -> Void = { _ in }
    ) -> Store {
      Store(feature, state: state, dependencies: .preview.with(change), seed: 0)
    }
  }
#endif
