# Uploads to Amazon S3, Aliyun OSS, Tencent COS, MinIO and Qiniu count as saving a file.
types:
  com.aliyun.oss.OSSClient: {extends: [com.aliyun.oss.OSS]}
  com.aliyun.oss.OSSClientBuilder: {returns: {build: com.aliyun.oss.OSS}}
  com.amazonaws.services.s3.AmazonS3Client: {extends: [com.amazonaws.services.s3.AmazonS3]}
  io.minio.PutObjectArgs: {returns: {builder: io.minio.PutObjectArgs.Builder}}
  io.minio.PutObjectArgs.Builder: {returns: {build: io.minio.PutObjectArgs, "*": this}}

models:
  file-write:
    - match:
        - "{com.aliyun.oss.OSS,com.amazonaws.services.s3.AmazonS3,com.qcloud.cos.COSClient}#putObject"
        - "{com.aliyun.oss,com.amazonaws.services.s3,com.qcloud.cos}.model.PutObjectRequest#new"
      from: 2
      to: 1
      keeps: true
    - {match: "com.qiniu.storage.UploadManager#put", from: 0, to: 1, keeps: true}
    - match: ["software.amazon.awssdk.core.sync.RequestBody#{fromBytes,fromInputStream}", "io.minio.PutObjectArgs.Builder#stream"]
      from: 0
      to: receiver
      keeps: true
