#pragma once

#include <QDir>
#include <QFile>
#include <QFileSystemWatcher>

#include <map>
#include <memory>

namespace recre {

/// Signals to Gamepads when a pad is plugged in or touched. SDL can only be polled, which would keep the computer
/// awake, so this class waits on Linux's joystick files instead.
class JoystickWatcher : public QObject {
    Q_OBJECT

public:
    explicit JoystickWatcher(const QDir& devices);

    bool watchesAnyPad() const { return !m_files.empty(); }

signals:
    void activityDetected();

private:
    void openNewDevices();
    void drain(const QString& name);

    QDir m_devices;
    QFileSystemWatcher m_watcher;
    std::map<QString, std::unique_ptr<QFile>> m_files;
};

} // namespace recre
