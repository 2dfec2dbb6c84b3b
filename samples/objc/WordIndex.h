#import "Note.h"

/// Knows which notes use which words.
@interface WordIndex : NSObject

- (void)addNote:(Note *)note;
- (NSArray<Note *> *)notesWithAnyOf:(NSArray<NSString *> *)words;
- (double)scoreOf:(Note *)note forWords:(NSArray<NSString *> *)words;

@end
