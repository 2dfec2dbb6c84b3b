#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

@class NTNotebook;

@protocol NTNotebookDelegate <NSObject>
- (void)notebook:(NTNotebook *)notebook didAddNote:(NSString *)note;
@end

@interface NTNotebook : NSObject

@property (nonatomic, weak, nullable) id<NTNotebookDelegate> delegate;

- (instancetype)initWithTitle:(NSString *)title;
- (void)addNote:(NSString *)note;
- (NSArray<NSString *> *)notesMatchingText:(NSString *)text NS_SWIFT_NAME(search(_:));
- (NSString *)textWithSeparator:(NSString *)separator;

@end

NS_ASSUME_NONNULL_END
