// swift-tools-version: 6.2

import PackageDescription

let package: Package = Package(
  name: "Todo",
  platforms: [.macOS(.v15)],
  products: [.executable(name: "todo", targets: ["TodoApp"])],
  dependencies: [
    .package(name: "Runnel", path: "../..")
  ],
  targets: [
    .executableTarget(
      name: "TodoApp",
      dependencies: [
        .product(name: "RunnelNavigation", package: "Runnel"),
        .product(name: "RunnelPersistence", package: "Runnel"),
      ]),
    .testTarget(
      name: "TodoAppTests",
      dependencies: ["TodoApp", .product(name: "RunnelTesting", package: "Runnel")],
      resources: [.copy("Samples")]),
  ]
)
