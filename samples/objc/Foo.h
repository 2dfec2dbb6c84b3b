#import "NoteSource.h"

/// Searches a collection of notes for words, best match first.
@interface Foo : NSObject

@property (nonatomic) NSUInteger resultLimit;

- (instancetype)initWithSource:(id<NoteSource>)source;
- (NSArray<Note *> *)search:(NSString *)query;
- (void)printResultsFor:(NSString *)query;

@end
