strings: [copy.csv]
variants: {locale: [en, de]}
screen:
  list: {rows: [Robin, {title: Trail Club, id: club}]}
  toolbar: [Edit]
redact: [[16, 100, 140, 22]]
source: club
menu: [{title: {key: reply}}]
output:
  crop: [0, 60, 393, 320]
  dim: 0.4
  caption: {text: {key: hold}, subtitle: {key: reply}, fontFamily: Inter, weight: bold, color: blue}
