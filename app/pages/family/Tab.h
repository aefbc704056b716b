#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

/// One part of « Notre famille ».
class Tab : public QWidget {
    Q_OBJECT

public:
    /// Reads everything again, as that person sees it. Throws a ReadError.
    virtual void present(const Profile& profile) = 0;

    /// Runs `read`, and signals its ReadError instead of throwing it. False if there was one.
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
