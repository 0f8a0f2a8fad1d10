#pragma once

#include <QAbstractListModel>

namespace tw {

/// The pictures of a project and of its Arcade. A thumbnail is made only when a view asks for it.
class PictureList final : public QAbstractListModel
{
public:
    enum Role {
        NameRole = Qt::UserRole, ///< as the project file would name it
        PathRole,
    };
    static constexpr int thumbnailSize = 48;

    PictureList(const QString &projectFolder, const QStringList &arcadeFolders, QObject *parent);

    /// Whether it is the project's or Arcade's, so that the project file can name it.
    bool isAtHome(const QModelIndex &index) const;

    /// Where most of the project's pictures are.
    QString usualFolder() const;

    /// Puts a file from anywhere first, unless it is listed already. Returns its index.
    QModelIndex include(const QString &path);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_files.size()); }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct File
    {
        QString name;
        QString path;
    };

    QString m_projectFolder;
    QList<File> m_files;
};

} // namespace tw
