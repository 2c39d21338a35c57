extends: [strict]
