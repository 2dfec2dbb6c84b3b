#import "FolderSource.h"

@implementation FolderSource

- (NSArray<Note *> *)loadNotes
{
    NSMutableArray<Note *> *notes = [NSMutableArray array];
    for (NSString *name in [[NSFileManager defaultManager] contentsOfDirectoryAtPath:self.folder error:NULL]) {
        NSString *path = [self.folder stringByAppendingPathComponent:name];
        NSString *text = [NSString stringWithContentsOfFile:path encoding:NSUTF8StringEncoding error:NULL];
        if (text)
            [notes addObject:[self noteFromText:text fileName:name]];
    }
    return notes;
}

- (Note *)noteFromText:(NSString *)text fileName:(NSString *)name
{
    return [Note noteWithTitle:[name stringByDeletingPathExtension] text:text];
}

@end
