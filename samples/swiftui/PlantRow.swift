import SwiftUI

struct PlantRow: View {
    let plant: Plant
    let onWater: () -> Void

    var body: some View {
        HStack {
            VStack(alignment: .leading) {
                Text(plant.name).font(.headline)
                Text(plant.nextWatering().formatted()).font(.caption)
            }
            Spacer()
            Button("Water", action: onWater)
        }
    }
}

struct Highlight: ViewModifier {
    let isOn: Bool

    func body(content: Content) -> some View {
        content.foregroundColor(isOn ? .orange : .primary)
    }
}

extension View {
    func highlighted(_ isOn: Bool) -> some View {
        modifier(Highlight(isOn: isOn))
    }
}
