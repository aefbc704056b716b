#include "core/sheets/XlsRecord.h"

namespace recre::sheets {

XlsRecord::XlsRecord(QByteArrayView& stream)
{
    constexpr qsizetype headerSize = 4;
    if (stream.size() < headerSize)
        refuseAsDamaged();
    m_type = Type{qFromLittleEndian<quint16>(stream.data())};
    while (m_parts.empty() ||
           (stream.size() >= headerSize && Type{qFromLittleEndian<quint16>(stream.data())} == Type::Continue)) {
        const qsizetype size = qFromLittleEndian<quint16>(stream.data() + 2);
        if (stream.size() < headerSize + size)
            refuseAsDamaged();
        m_parts.push_back(stream.sliced(headerSize, size));
        m_bytesLeft += size;
        stream = stream.sliced(headerSize + size);
    }
}

void XlsRecord::skip(qsizetype bytes)
{
    for (; bytes > 0; --bytes)
        takeByte();
}

QString XlsRecord::takeCharacters(int count, quint8 flags)
{
    QString text;
    while (text.size() < count) {
        // A text that goes on in the next part gives its flags again.
        if (m_parts.front().isEmpty())
            flags = take<quint8>();
        text += QChar((flags & 1) != 0 ? take<quint16>() : quint16{take<quint8>()});
    }
    return text;
}

char XlsRecord::takeByte()
{
    if (m_bytesLeft-- == 0)
        refuseAsDamaged();
    while (m_parts.front().isEmpty())
        m_parts.pop_front();
    return std::exchange(m_parts.front(), m_parts.front().sliced(1)).front();
}

} // namespace recre::sheets
