#import <Cocoa/Cocoa.h>

NS_ASSUME_NONNULL_BEGIN

@class NTNotebook;

@interface NTEditorController : NSWindowController

@property (nonatomic, readonly) NTNotebook *notebook;

- (IBAction)addNote:(id)sender;
- (void)refreshStatus;
- (void)showMessage:(NSString *)message;

@end

NS_ASSUME_NONNULL_END
