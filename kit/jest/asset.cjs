// Stands in for an image or a style sheet.
module.exports = 'asset';
