#pragma once

#include "core/play/UserError.h"

namespace recre {

/// The cause of the UserError that `attempt` throws, with ordinary spaces for the no-break ones. Empty if it throws
/// none.
template <typename Attempt>
QString errorOf(Attempt attempt)
{
    try {
        attempt();
    } catch (const UserError& error) {
        return error.cause().replace(QChar::Nbsp, ' ');
    }
    return {};
}

} // namespace recre

/// The statement is refused, for a cause that contains `words`.
#define VERIFY_REFUSED(statement, words)                                                                               \
    do {                                                                                                               \
        const QString refusedFor = recre::errorOf([&] { statement; });                                                 \
        QVERIFY2(!refusedFor.isEmpty() && refusedFor.contains(QString(words).replace(QChar::Nbsp, ' ')),               \
                 qUtf8Printable(refusedFor.isEmpty() ? "accepted" : refusedFor));                                      \
    } while (false)
