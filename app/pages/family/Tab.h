#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

/// The base class of the tabs of FamilyPage.
class Tab : public QWidget {
    Q_OBJECT

public:
    /// Reloads the tab's data for `profile`. Throws a ReadError.
    virtual void present(const Profile& profile) = 0;

    /// Runs `read`. On a ReadError, emits readFailed() and returns false.
    bool tryRead(const std::function<void()>& read)
    {
        try {
            read();
            return true;
        } catch (const ReadError& error) {
            emit readFailed(error.sentence());
            return false;
        }
    }

signals:
    void readFailed(const QString& message);
};

} // namespace recre
