#import "NoteSource.h"

/// Reads each text file of a folder as one note.
@interface FolderSource : NSObject <NoteSource>

@property (nonatomic, copy) NSString *folder;

- (Note *)noteFromText:(NSString *)text fileName:(NSString *)name;

@end
