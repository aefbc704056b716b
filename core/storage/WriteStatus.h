#pragma once

#include "core/play/UserError.h"

namespace recre {

/// Whether writes are reaching the disk, and if not, why. Storage::status() gives it to the SaveIndicator.
struct WriteStatus {
    /// Why the database cannot be written, as a clause. Empty when all is well.
    QString cause;
    bool hasWaitingWrites = false;
    /// False if trying again cannot help, as with the data of a later release.
    bool isRetried = true;

    friend bool operator==(const WriteStatus&, const WriteStatus&) = default;
};

/// Thrown by a repository when stored data cannot be read. A page shows the error in place of the data.
class ReadError : public UserError {
public:
    using UserError::UserError;
};

/// Returns `read()`, or an empty value after a ReadError. For data that a game can do without, such as the last choice.
template <typename Read>
auto readOrEmpty(Read read) -> decltype(read())
{
    try {
        return read();
    } catch (const ReadError&) {
        return {};
    }
}

} // namespace recre
