// A note editor for macOS, half in Objective-C and half in Swift. Swift sees the headers named here.

#import "NTEditorController.h"
#import "NTNotebook.h"
