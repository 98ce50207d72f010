# Each format of image that a library reads. check-package makes the files.
screen:
  column:
    - {image: photo.jpg}
    - {image: photo.webp}
    - {image: photo.heic}
    - {image: photo.avif}
    - {image: photo.svg}
presentation: pointer
menu: [{title: Ride, icon: "bi:bicycle"}]
