#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

namespace recre {

/// Reading and writing whole files. Failures are thrown as a Refusal that names the cause, but not the file.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    static constexpr qint64 megabyte = qint64{1024} * 1024;

    /// Refuses a file of over `maxMegabytes` without reading past that.
    static QByteArray read(const QString& path, int maxMegabytes);
    /// Replaces the file at once, or leaves the old one whole.
    static void write(const QString& path, const QByteArray& contents);
    /// Text however it was saved: UTF-8, UTF-16 or Windows-1252, with or without a mark. Lines end in "\n".
    static QString decodeText(const QByteArray& bytes);
};

} // namespace recre
