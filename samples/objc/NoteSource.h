#import "Note.h"

@protocol NoteSource <NSObject>
- (NSArray<Note *> *)loadNotes;
@end
