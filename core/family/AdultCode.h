#pragma once

#include <QCoreApplication>

namespace recre {

/// The optional passcode that keeps children from changing things by accident; asAdult() asks for it. Stored as a file
/// in the data folder, so that every window obeys it and deleting the file resets it.
class AdultCode {
    Q_DECLARE_TR_FUNCTIONS(AdultCode)

public:
    static constexpr int minLength = 4;
    static constexpr int maxLength = 32;

    explicit AdultCode(const QString& dataFolder) : m_path(dataFolder + "/code-adulte") {}

    const QString& path() const { return m_path; }
    bool isSet() const;

    /// check(), set() and clear() throw a UserError. If no code is set, check() accepts anything.
    void check(const QString& typed) const;
    void set(const QString& code, const QString& repeated) const;
    void clear() const;

private:
    QString m_path;
};

} // namespace recre
