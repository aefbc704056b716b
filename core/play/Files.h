#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

namespace recre {

/// Reading and writing whole files. Failures are thrown as a UserError that names the cause, but not the file.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    static constexpr qint64 megabyte = qint64{1024} * 1024;

    /// Refuses a file of over `maxMegabytes` without reading past that.
    static QByteArray read(const QString& path, int maxMegabytes);
    /// Replaces the file at once, or leaves the old one whole.
    static void write(const QString& path, const QByteArray& contents);

    /// Nothing in a file tells one such encoding from another, and this one is by far the commonest.
    static constexpr auto legacyEncoding = "windows-1252";
    /// The IANA name of its form of Unicode, marked or not, or else legacyEncoding.
    static QString encodingOf(const QByteArray& bytes);
    static bool isEncoding(const QString& name);
    /// Lines end in "\n".
    static QString decodeText(const QByteArray& bytes, const QString& encoding);
    static QString decodeText(const QByteArray& bytes) { return decodeText(bytes, encodingOf(bytes)); }
};

} // namespace recre
