import SwiftUI

struct GardenView: View {
    @EnvironmentObject private var garden: Garden
    @State private var isAdding = false

    var body: some View {
        NavigationStack {
            List(garden.plants) { plant in
                PlantRow(plant: plant) { garden.water(plant) }
                    .highlighted(plant.needsWater())
            }
            .navigationTitle("Garden")
            .toolbar { actions }
            .sheet(isPresented: $isAdding) { NewPlantView() }
            .task { await garden.load() }
        }
    }

    @ViewBuilder private var actions: some View {
        Button("Water All") { garden.waterAll() }
            .disabled(garden.thirstyPlants.isEmpty)
        Button("Add") { isAdding = true }
    }
}
