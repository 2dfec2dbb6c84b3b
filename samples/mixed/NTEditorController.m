#import "NTEditorController.h"
#import "NTNotebook.h"
#import "Notes-Swift.h"

@interface NTEditorController ()
@property (nonatomic, weak) IBOutlet NSTextField *noteField;
@property (nonatomic, weak) IBOutlet NSTextField *statusLabel;
@property (nonatomic, strong) Autosaver *autosaver;
@end

@implementation NTEditorController

- (void)windowDidLoad {
    [super windowDidLoad];
    _notebook = [[NTNotebook alloc] initWithTitle:@"Notes"];
    self.autosaver = [[Autosaver alloc] initWithNotebook:self.notebook];
    self.notebook.delegate = self.autosaver;
    [NSTimer scheduledTimerWithTimeInterval:30
                                     target:self.autosaver
                                   selector:@selector(saveIfNeeded)
                                   userInfo:nil
                                    repeats:YES];
}

- (IBAction)addNote:(id)sender {
    [self.notebook addNote:self.noteField.stringValue];
    [self refreshStatus];
}

- (void)refreshStatus {
    [self showMessage:[self.notebook summary]];
}

- (void)showMessage:(NSString *)message {
    self.statusLabel.stringValue = message;
}

@end
