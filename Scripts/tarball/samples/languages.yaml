# Text that needs the rarer fonts, and ICU's data for line breaks and plural forms.
strings: Localizable.xcstrings
variants: {locale: [en, pl]}
allow: truncated-title
menu:
  - {title: {key: files, arguments: 5}}
  - {title: {verbatim: "བཤུ། ቅዳ ચિત્ર 복사 𝄞"}}
  - {title: {verbatim: คัดลอกข้อความทั้งหมดไปยังโฟลเดอร์ใหม่ที่สร้างไว้แล้วเมื่อวานนี้}}
  - {title: {verbatim: すべてのメッセージを新しいフォルダにコピーして、元の場所から削除}}
