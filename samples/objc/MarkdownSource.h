#import "FolderSource.h"

/// Takes a note's title from its opening heading, when it has one.
@interface MarkdownSource : FolderSource
@end
