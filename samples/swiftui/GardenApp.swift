// A SwiftUI app that says which house plants need water.

import SwiftUI

@main
struct GardenApp: App {
    @StateObject private var garden = Garden(store: DefaultsStore())

    var body: some Scene {
        WindowGroup {
            GardenView().environmentObject(garden)
        }
    }
}
