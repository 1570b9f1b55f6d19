"""The least that makes a spreadsheet."""

import io
import zipfile

import xlwt

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, entry in entries.items():
            archive.writestr(name, entry)
    return content.getvalue()


def _sheets(book):
    """A book is one table, or tables by the names of their sheets."""
    return book if isinstance(book, dict) else {"Ark": book}


def xlsx(book, more_rows="", hidden=()):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>' * bool(value)
        return f'<c r="{place}"><v>{value}</v></c>'

    def relations(kind, *targets):
        each = (f'<Relationship Id="r{n}" Type="{_RELATIONS}/{kind}" Target="{to}"/>' for n, to in enumerate(targets))
        return f"<Relationships>{''.join(each)}</Relationships>"

    def worksheet(table):
        rows = "".join(
            f'<row r="{line}">{"".join(cell(f"{chr(65 + at)}{line}", value) for at, value in enumerate(cells))}</row>'
            for line, cells in enumerate(table, 1)
        )
        return f'<worksheet {_MAIN}><dimension ref="A1:Z1048576"/><sheetData>{rows}{more_rows}</sheetData></worksheet>'

    tables = _sheets(book)
    parts = {f"worksheets/sheet{number}.xml": worksheet(table) for number, table in enumerate(tables.values(), 1)}
    sheets = "".join(
        f'<sheet name="{name}" sheetId="{n + 1}" r:id="r{n}" state="{"hidden" if name in hidden else "visible"}"/>'
        for n, name in enumerate(tables)
    )
    entries = {
        "_rels/.rels": relations("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATIONS}"><sheets>{sheets}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relations("worksheet", *parts),
    }
    return zipped(entries | {f"xl/{name}": part for name, part in parts.items()})


def ods(book, more_rows=""):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return (
            f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"
            if value
            else "<table:table-cell/>"
        )

    def sheet(name, table):
        rows = "".join(f"<table:table-row>{''.join(map(cell, cells or ['']))}</table:table-row>" for cells in table)
        return f'<table:table table:name="{name}">{rows}{more_rows}</table:table>'

    sheets = "".join(sheet(name, table) for name, table in _sheets(book).items())
    body = f"<office:body><office:spreadsheet>{sheets}</office:spreadsheet></office:body>"
    entries = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f"<office:document-content>{body}</office:document-content>",
    }
    return zipped(entries)


def xls(book):
    workbook, content = xlwt.Workbook(), io.BytesIO()
    for name, table in _sheets(book).items():
        sheet = workbook.add_sheet(name)
        for line, cells in enumerate(table):
            for column, value in enumerate(cells):
                if value:
                    sheet.write(line, column, value)
    workbook.save(content)
    return content.getvalue()
